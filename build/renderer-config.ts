// How the renderer is built. The desktop and the browser builds share it.
import path from 'node:path'
import type { UserConfig } from 'vite'
import manifest from '../package.json' with { type: 'json' }
import { MATH } from '../src-shared/learning/curriculum/math.ts'
import { GRADES } from '../src-shared/learning/grades.ts'
import { bundlePictures } from './bundle-pictures.ts'
import { checkLevels } from './check-levels.ts'
import { checkLocales } from './check-locales.ts'
import { parseMessages } from './parse-messages.ts'
import { scopeStyles } from './scope-styles.ts'
import { spellBreakpoints } from './spell-breakpoints.ts'

const focusesOnOffer = () =>
  Object.fromEntries(
    GRADES.map((grade) => [
      grade,
      { card: MATH.focusesAt(grade, 'card'), compact: MATH.focusesAt(grade, 'compact') },
    ]),
  )

/** A translation's files carry its code, so that they can be left until it is shown. */
function chunkFileNames({ facadeModuleId }: { facadeModuleId: string | null }): string {
  const [, code] = /locales\/(?!en)(\w+)\/[^/]+$/.exec(facadeModuleId ?? '') ?? []
  return `assets/${code ? `in-${code}-` : ''}[name]-[hash].js`
}

export function rendererConfig(outDir: string, target: string | string[]): UserConfig {
  return {
    root: path.resolve('src-renderer'),
    base: './',
    publicDir: path.resolve('resources', 'public'),
    define: {
      PLAYSHELF_VERSION: JSON.stringify(manifest.version),
      FOCUSES_ON_OFFER: JSON.stringify(focusesOnOffer()),
    },
    css: { postcss: { plugins: [spellBreakpoints, scopeStyles] } },
    plugins: [bundlePictures(), checkLevels(), checkLocales(), parseMessages()],
    build: {
      outDir: path.resolve(outDir),
      emptyOutDir: true,
      target,
      minify: true,
      license: { fileName: 'licences/libraries.md' },
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 700,
      rolldownOptions: { input: path.resolve('src-renderer', 'index.html'), output: { chunkFileNames } },
    },
  }
}
