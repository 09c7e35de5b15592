import { mergeConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { rendererConfig } from './build/renderer-config.ts'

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

export default mergeConfig(rendererConfig('dist/web', ['chrome114', 'safari16.4']), {
  plugins: [
    reachServers,
    VitePWA({
      // The page registers it, and lets a new version in only between visits.
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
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
