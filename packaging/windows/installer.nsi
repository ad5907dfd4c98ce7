; /S                     installs silently
; /ALLUSERS              for everyone on the computer, with a firewall rule; it needs an administrator
; /CLASSFOLDER="FOLDER"  names the class folder, or with no folder takes the name away
; /D=FOLDER              picks where the program goes, and must come last
Target amd64-unicode
!include MUI2.nsh
!include FileFunc.nsh
!include Integration.nsh
!include WinVer.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\PencilGames"
!define SITE "Software\pencilgames\site"
!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'
!define ERROR_ELEVATION_REQUIRED 740

Name "Pencil Games"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Pencil Games"
VIAddVersionKey FileDescription "Pencil Games installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Pencil Games developers, MIT licence"

Var IsForAll
Var GivenFolder
Var ScopeBox

!define MUI_ICON "../../resources/icons/pencilgames.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\pencilgames.exe"
!define MUI_PAGE_CUSTOMFUNCTION_SHOW ShowScope
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE TakeScope
!insertmacro MUI_PAGE_WELCOME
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
LangString ForAll ${LANG_ENGLISH} "Install for everyone on this computer"
LangString ForAll ${LANG_GERMAN} "Für alle an diesem Computer installieren"
LangString ForAll ${LANG_SPANISH} "Instalar para todos los usuarios de este equipo"
LangString ForAll ${LANG_FRENCH} "Installer pour tous sur cet ordinateur"
LangString ForAll ${LANG_ITALIAN} "Installa per tutti su questo computer"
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

; Starts again with the rights, for which Windows asks. A silent run must have them already.
!macro BecomeAdministrator PROGRAM
    System::Call shell32::IsUserAnAdmin()i.r0
    ${If} $0 = 0
        ${GetParameters} $0
        ${IfNot} ${Silent}
            ExecShell runas "${PROGRAM}" "/ALLUSERS $0"
        ${EndIf}
        SetErrorLevel ${ERROR_ELEVATION_REQUIRED}
        Quit
    ${EndIf}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
    StrCpy $GivenFolder $INSTDIR
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /ALLUSERS $1
    ${IfNot} ${Errors}
        StrCpy $IsForAll yes
    ${Else}
        ; An administrator's upgrade goes where the program is.
        ReadRegStr $1 HKLM "${ENTRY}" InstallLocation
        ReadRegStr $2 HKCU "${ENTRY}" InstallLocation
        System::Call shell32::IsUserAnAdmin()i.r3
        ${If} $1 != ""
        ${AndIf} $2 == ""
        ${AndIf} $3 <> 0
            StrCpy $IsForAll yes
        ${EndIf}
    ${EndIf}
    Call FollowScope
FunctionEnd

Function FollowScope
    ${If} $IsForAll == yes
        !insertmacro BecomeAdministrator $EXEPATH
        SetShellVarContext all
        StrCpy $INSTDIR "$PROGRAMFILES64\Pencil Games"
    ${Else}
        SetShellVarContext current
        StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Pencil Games"
    ${EndIf}
    ReadRegStr $0 SHCTX "${ENTRY}" InstallLocation
    ${IfThen} $0 != "" ${|} StrCpy $INSTDIR $0 ${|}
    ${IfThen} $GivenFolder != "" ${|} StrCpy $INSTDIR $GivenFolder ${|}
FunctionEnd

Function ShowScope
    ${NSD_CreateCheckBox} 120u 175u 195u 12u "$(ForAll)"
    Pop $ScopeBox
    SetCtlColors $ScopeBox "${MUI_TEXTCOLOR}" "${MUI_BGCOLOR}"
    ${NSD_SetFocus} $ScopeBox
    System::Call user32::BringWindowToTop(p$ScopeBox)
    ${IfThen} $IsForAll == yes ${|} ${NSD_Check} $ScopeBox ${|}
FunctionEnd

Function TakeScope
    ${NSD_GetState} $ScopeBox $0
    StrCpy $IsForAll ""
    ${IfThen} $0 == ${BST_CHECKED} ${|} StrCpy $IsForAll yes ${|}
    Call FollowScope
FunctionEnd

Function un.onInit
    ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        StrCpy $IsForAll yes
        !insertmacro BecomeAdministrator "$INSTDIR\uninstall.exe"
        SetShellVarContext all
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
    WriteRegStr SHCTX "Software\Classes\.${SUFFIX}" "" "PencilGames.${SUFFIX}"
    WriteRegStr SHCTX "Software\Classes\PencilGames.${SUFFIX}" "" "${NAME}"
    WriteRegStr SHCTX "Software\Classes\PencilGames.${SUFFIX}\DefaultIcon" "" "$INSTDIR\pencilgames.exe,0"
    WriteRegStr SHCTX "Software\Classes\PencilGames.${SUFFIX}\shell\open\command" "" '"$INSTDIR\pencilgames.exe" "%1"'
!macroend

!macro UnregisterType SUFFIX
    DeleteRegKey SHCTX "Software\Classes\.${SUFFIX}"
    DeleteRegKey SHCTX "Software\Classes\PencilGames.${SUFFIX}"
!macroend

; The installing user's own copy would otherwise stay in their menu, at its old version. Their games are kept.
Function RemoveOwnCopy
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\uninstall.exe"
        ExecWait '"$0\uninstall.exe" /S _?=$0' $1
        ${If} $1 = 0
            Delete "$0\uninstall.exe"
            RMDir $0
        ${EndIf}
    ${EndIf}
FunctionEnd

; Windows splits the line, since PowerShell puts the quotes around the whole option, where GetOptions does not look.
Function NameClassFolder
    System::Call kernel32::GetCommandLineW()p.r0
    System::Call shell32::CommandLineToArgvW(pr0,*i.r1)p.r2
    ${For} $3 1 $1
        System::Call *$2(p.r4)
        System::Call kernel32::lstrcpynW(w.r5,pr4,i${NSIS_MAX_STRLEN})
        StrCpy $6 $5 13
        ${If} $6 == /CLASSFOLDER=
            StrCpy $5 $5 "" 13
            WriteRegStr SHCTX "${SITE}" classFolder $5
        ${EndIf}
        IntPtrOp $2 $2 + ${NSIS_PTR_SIZE}
    ${Next}
FunctionEnd

Section
    !insertmacro WaitUntilClosed
    ${If} $IsForAll == yes
        Call RemoveOwnCopy
        ; Pupils get no firewall prompt. Public networks stay closed.
        nsExec::ExecToLog '${FIREWALL} delete rule name="Pencil Games"'
        nsExec::ExecToLog '${FIREWALL} add rule name="Pencil Games" dir=in action=allow program="$INSTDIR\pencilgames.exe" profile=domain,private'
    ${EndIf}
    Call NameClassFolder
    SetOutPath "$INSTDIR"
    File /r "${BUILD}/stage/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Pencil Games.lnk" "$INSTDIR\pencilgames.exe"
    WriteRegStr SHCTX "${ENTRY}" DisplayName "Pencil Games"
    WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${ENTRY}" DisplayIcon "$INSTDIR\pencilgames.exe"
    WriteRegStr SHCTX "${ENTRY}" Publisher "The Pencil Games developers"
    WriteRegStr SHCTX "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr SHCTX "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr SHCTX "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
    WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1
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
    DeleteRegKey SHCTX "${ENTRY}"
    DeleteRegKey SHCTX "${SITE}"
    ${If} $IsForAll == yes
        nsExec::ExecToLog '${FIREWALL} delete rule name="Pencil Games"'
    ${EndIf}
    !insertmacro UnregisterType pencillist
    !insertmacro UnregisterType pencilresults
    ${NotifyShell_AssocChanged}
SectionEnd
