import { contextBridge, ipcRenderer } from 'electron'
import { BRIDGE_NAME, CALL_CHANNEL, type Transport } from '#shared/bridge.ts'

const transport: Transport = (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input)

contextBridge.exposeInMainWorld(BRIDGE_NAME, transport)
