# Makes Playshelf the whole desktop of one standard account. Needs Windows Education or Enterprise, and the MSI.
# Run as an administrator: .\shell-launcher.ps1 -Account kiosk
param(
  [Parameter(Mandatory)] [string] $Account,
  [string] $Program = "$env:ProgramFiles\Playshelf\Playshelf.exe"
)
$ErrorActionPreference = 'Stop'
$restartShell = 0

Enable-WindowsOptionalFeature -Online -All -NoRestart -FeatureName Client-EmbeddedShellLauncher | Out-Null
$sid = (Get-LocalUser -Name $Account).SID.Value
$launcher = [wmiclass]'\\localhost\root\standardcimv2\embedded:WESL_UserSetting'
$launcher.SetDefaultShell('explorer.exe', $restartShell) | Out-Null
$launcher.SetCustomShell($sid, "`"$Program`" --kiosk", $null, $null, $restartShell) | Out-Null
$launcher.SetEnabled($true) | Out-Null

reg add 'HKLM\SOFTWARE\Policies\Microsoft\Windows\EdgeUI' /v AllowEdgeSwipe /t REG_DWORD /d 0 /f

# Standard accounts may otherwise add files under ProgramData. These are SYSTEM, Administrators and Users.
$folder = New-Item -ItemType Directory -Force "$env:ProgramData\Playshelf"
icacls $folder.FullName /inheritance:r /grant '*S-1-5-18:(OI)(CI)F' '*S-1-5-32-544:(OI)(CI)F' '*S-1-5-32-545:(OI)(CI)RX'
