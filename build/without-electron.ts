import type { Plugin } from 'vite'

/** electron-store needs none of Electron once it is given a folder, and importing the real one would start a download. */
export const withoutElectron: Plugin = {
  name: 'without-electron',
  enforce: 'pre',
  resolveId: (id) => (id === 'electron' ? '\0electron' : null),
  load: (id) => (id === '\0electron' ? 'export default {}' : null),
}
