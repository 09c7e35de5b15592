; Lets pupils' devices reach the hub. Windows asks otherwise, and for a user who is no administrator any answer blocks.
; netsh needs an administrator too, so in an ordinary user's install this does nothing, and IT adds the rule.

!macro removeHubRules
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall delete rule name="Playshelf hub" program="$INSTDIR\${APP_EXECUTABLE_FILENAME}"'
  Pop $0
!macroend

!macro addHubRule PROTOCOL
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall add rule name="Playshelf hub" dir=in action=allow program="$INSTDIR\${APP_EXECUTABLE_FILENAME}" protocol=${PROTOCOL} remoteip=localsubnet,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16'
  Pop $0
!macroend

!macro customInstall
  Push $0
  !insertmacro removeHubRules
  !insertmacro addHubRule TCP
  !insertmacro addHubRule UDP
  Pop $0
!macroend

!macro customUnInstall
  ${ifNot} ${isUpdated}
    Push $0
    !insertmacro removeHubRules
    Pop $0
  ${endIf}
!macroend
