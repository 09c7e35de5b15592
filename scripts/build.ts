import { ensureBuilt, WEB_FOLDER } from './machine/builds.ts'

ensureBuilt('desktop')
ensureBuilt('browser')
console.log(`The desktop build is in out, and the browser build in ${WEB_FOLDER}.`)
