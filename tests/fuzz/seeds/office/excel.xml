<w><si><t>owl</t></si><row r='1'><c r='A1' t='s'><v>0</v></c><c r='C1' t='inlineStr'><is><t>It hoots</t></is></c></row></w>
