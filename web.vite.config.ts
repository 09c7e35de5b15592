import { mergeConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { rendererConfig } from './build/renderer-config.ts'
import { ON_DEMAND } from './src-shared/text/language-files.ts'

const icon = (size: number, purpose: string) => ({
  src: `icons/icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
})

/** Here the station runs in the page, and a class's server may be anywhere. The desktop's page keeps the policy as written. */
const reachServers: Plugin = {
  name: 'reach-servers',
  transformIndexHtml: (page) => page.replace("default-src 'self';", "$& connect-src 'self' http: https:;"),
}

/** For a page that can have no service worker, and keeps its files in the browser's own cache. */
const listFiles: Plugin = {
  name: 'list-files',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const source = Object.keys(bundle).filter((name) => /\.(?:js|css|woff2|svg|png)$/.test(name))
      this.emitFile({ type: 'asset', fileName: 'files.txt', source: source.join('\n') })
    },
  },
}

export default mergeConfig(rendererConfig('dist/web', ['chrome114', 'safari16.4']), {
  plugins: [
    reachServers,
    listFiles,
    VitePWA({
      // The page registers it, and lets a new version in only between visits.
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}', 'files.txt'],
        manifestTransforms: [(entries) => ({ manifest: entries.filter(({ url }) => !ON_DEMAND.test(url)) })],
        runtimeCaching: [
          {
            urlPattern: ON_DEMAND,
            handler: 'CacheFirst',
            options: { cacheName: 'languages', expiration: { maxEntries: 200 } },
          },
        ],
        clientsClaim: true,
        ignoreURLParametersMatching: [/./],
      },
      includeManifestIcons: false,
      manifest: {
        name: 'Playshelf',
        short_name: 'Playshelf',
        description: 'Learning games for preschool to grade 8',
        display: 'fullscreen',
        start_url: './',
        scope: './',
        background_color: '#8fdcff',
        theme_color: '#8fdcff',
        icons: [icon(192, 'any'), icon(512, 'any'), icon(512, 'maskable')],
      },
    }),
  ],
})
