; Installs for the current user. /S installs silently, and /D=FOLDER, which must come last, picks the folder.
Target amd64-unicode
!include MUI2.nsh
!include Integration.nsh
!include WinVer.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\PencilGames"

Name "Pencil Games"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Pencil Games"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Pencil Games"
VIAddVersionKey FileDescription "Pencil Games installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Pencil Games developers, MIT licence"

!define MUI_ICON "../../resources/icons/pencilgames.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\pencilgames.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Italian

LangString TooOld ${LANG_ENGLISH} "Pencil Games needs Windows 10 or newer."
LangString TooOld ${LANG_GERMAN} "Pencil Games braucht Windows 10 oder neuer."
LangString TooOld ${LANG_SPANISH} "Pencil Games necesita Windows 10 o posterior."
LangString TooOld ${LANG_FRENCH} "Pencil Games nécessite Windows 10 ou plus récent."
LangString TooOld ${LANG_ITALIAN} "Pencil Games richiede Windows 10 o successivo."
LangString WordList ${LANG_ENGLISH} "Word list"
LangString WordList ${LANG_GERMAN} "Wortliste"
LangString WordList ${LANG_SPANISH} "Lista de palabras"
LangString WordList ${LANG_FRENCH} "Liste de mots"
LangString WordList ${LANG_ITALIAN} "Lista di parole"
LangString Results ${LANG_ENGLISH} "Results from home"
LangString Results ${LANG_GERMAN} "Ergebnisse von zu Hause"
LangString Results ${LANG_SPANISH} "Resultados de casa"
LangString Results ${LANG_FRENCH} "Résultats de la maison"
LangString Results ${LANG_ITALIAN} "Risultati da casa"
LangString Running ${LANG_ENGLISH} "Pencil Games is open. Close it, then try again. Games in progress are kept."
LangString Running ${LANG_GERMAN} "Pencil Games ist geöffnet. Schließe es und versuche es noch einmal. Laufende Spiele bleiben erhalten."
LangString Running ${LANG_SPANISH} "Pencil Games está abierto. Ciérralo y vuelve a intentarlo. Las partidas en curso se conservan."
LangString Running ${LANG_FRENCH} "Pencil Games est ouvert. Ferme-le, puis réessaie. Les parties en cours sont gardées."
LangString Running ${LANG_ITALIAN} "Pencil Games è aperto. Chiudilo e riprova. Le partite in corso restano salvate."

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\pencilgames.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\pencilgames.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro RegisterType SUFFIX NAME
    WriteRegStr HKCU "Software\Classes\.${SUFFIX}" "" "PencilGames.${SUFFIX}"
    WriteRegStr HKCU "Software\Classes\PencilGames.${SUFFIX}" "" "${NAME}"
    WriteRegStr HKCU "Software\Classes\PencilGames.${SUFFIX}\DefaultIcon" "" "$INSTDIR\pencilgames.exe,0"
    WriteRegStr HKCU "Software\Classes\PencilGames.${SUFFIX}\shell\open\command" "" '"$INSTDIR\pencilgames.exe" "%1"'
!macroend

!macro UnregisterType SUFFIX
    DeleteRegKey HKCU "Software\Classes\.${SUFFIX}"
    DeleteRegKey HKCU "Software\Classes\PencilGames.${SUFFIX}"
!macroend

Section
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    File /r "${BUILD}/stage/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Pencil Games.lnk" "$INSTDIR\pencilgames.exe"
    WriteRegStr HKCU "${ENTRY}" DisplayName "Pencil Games"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\pencilgames.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Pencil Games developers"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    !insertmacro RegisterType pencillist "$(WordList)"
    !insertmacro RegisterType pencilresults "$(Results)"
    ${NotifyShell_AssocChanged}
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${BUILD}/remove.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Pencil Games.lnk"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro UnregisterType pencillist
    !insertmacro UnregisterType pencilresults
    ${NotifyShell_AssocChanged}
SectionEnd
