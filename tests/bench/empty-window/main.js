// The least that an Electron app can be, for Playshelf to be measured against.
const { app, BrowserWindow, Menu } = require('electron')

app.commandLine.appendSwitch('enable-unsafe-swiftshader')
Menu.setApplicationMenu(null)
void app.whenReady().then(() => new BrowserWindow({ kiosk: true }).loadFile('index.html'))
