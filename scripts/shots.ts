// Photographs every screen and level. Names such as `npm run shots -- 390x844` take only those sizes.
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from '@playwright/test'
import { readArguments } from './machine/arguments.ts'
import { QUIET_BROWSER_FLAGS } from './machine/browser.ts'
import { ensureBuilt } from './machine/builds.ts'
import { runPlaywright } from './machine/playwright.ts'
import { stop } from './machine/programs.ts'
import { prepareBrowser } from './machine/test-machine.ts'

const FOLDER = 'shots'
const STYLE = `body { margin: 16px; background: #2b2140; color: white; font: 14px sans-serif }
section { padding: 8px } figure { display: inline-block; margin: 5px } img { display: block; max-width: 460px; max-height: 480px }`

function section(size: string): string {
  const figures = readdirSync(path.join(FOLDER, size))
    .sort()
    .map(
      (file) =>
        `<figure><a href="${size}/${file}"><img src="${size}/${file}" alt=""></a><figcaption>${file}</figcaption></figure>`,
    )
  return `<section id="${size}"><h2>${size}</h2>${figures.join('')}</section>`
}

async function writeContactSheets(executablePath: string): Promise<void> {
  const sizes = readdirSync(FOLDER, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? [entry.name] : [],
  )
  const sheet = path.resolve(FOLDER, 'contact-sheet.html')
  writeFileSync(
    sheet,
    `<!doctype html><meta charset="utf-8"><title>Playshelf screens</title><style>${STYLE}</style>${sizes.map(section).join('')}`,
  )
  const browser = await chromium.launch({ executablePath, args: QUIET_BROWSER_FLAGS })
  const page = await browser.newPage({ viewport: { width: 1940, height: 1000 } })
  await page.goto(pathToFileURL(sheet).href)
  for (const size of sizes)
    await page.locator(`[id="${size}"]`).screenshot({ path: path.join(FOLDER, `contact-sheet-${size}.png`) })
  await browser.close()
}

const { positionals: only } = readArguments({ allowPositionals: true })
const browser = await prepareBrowser()
ensureBuilt('browser')
if (only.length === 0) rmSync(FOLDER, { recursive: true, force: true })
if (!runPlaywright(['shots'], ['--reporter=list', '--grep', only.join('|') || '.']))
  stop('Some screens could not be reached.')
await writeContactSheets(browser)
console.log(`Open ${path.join(FOLDER, 'contact-sheet.html')}`)
