<spreadsheet><table name='a'><table-row number-rows-repeated='2'><table-cell number-columns-repeated='2'><p>o<s c='2'/>wl<tab/></p></table-cell></table-row></table></spreadsheet>
