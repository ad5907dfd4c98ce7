<text><h>Pets</h><list-item><p>owl<line-break/>cat</p></list-item><table-row><table-cell><p>dog</p></table-cell></table-row></text>
