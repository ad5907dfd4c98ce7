<d><p><pStyle val='Heading1'/><t>Pets</t></p><p><numPr/><t>owl</t><tab/><t>It hoots</t><br/></p><tbl><tr><tc><p><t>cat</t></p></tc><tc><p><t>It purrs</t></p></tc></tr></tbl></d>
