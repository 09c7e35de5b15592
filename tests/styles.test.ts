// Style sheets load with their screens and then stay, so a clash shows only after a certain route through the app.
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const ROOT = 'src-renderer'
const files = readdirSync(ROOT, { recursive: true }).map((name) => name.replaceAll('\\', '/'))
const textOf = (file) => readFileSync(`${ROOT}/${file}`, 'utf8')
const ownerOf = (file) => /^(games\/)?[^/]+/.exec(file)[0]
const LENDERS = ['ui', 'quiz']

/** The classes that a sheet styles wherever they appear, and what is inside them. */
const claimedIn = (css) =>
  Array.from(css.matchAll(/^\s*\.([\w-]+)(?:,| \{| [a-z>][^.]*?[,{])$/gm), ([, name]) => name)
const usedIn = (source) =>
  Array.from(source.matchAll(/\bclass=(?:"([^"]*)"|\{(.*)\})/g)).flatMap(
    ([, plain, computed]) =>
      (plain ?? computed.match(/'[^']*'|`[^`$]*/g)?.join(' ') ?? '').match(/[\w-]+/g) ?? [],
  )

test('no part of the app styles a class that another part uses for something else', () => {
  const uses = files.filter((file) => file.endsWith('.tsx')).map((file) => [file, usedIn(textOf(file))])
  const sheets = files.filter((file) => file.endsWith('.css') && !LENDERS.includes(ownerOf(file)))
  const clashes = sheets.flatMap((sheet) =>
    [...new Set(claimedIn(textOf(sheet)))].flatMap((name) =>
      uses
        .filter(([file, names]) => ownerOf(file) !== ownerOf(sheet) && names.includes(name))
        .map(([file]) => `.${name}: ${sheet} and ${file}`),
    ),
  )
  expect(sheets.length).toBeGreaterThan(20)
  expect(clashes).toEqual([])
})
