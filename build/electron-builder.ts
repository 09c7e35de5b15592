// Signing comes from electron-builder's own variables: CSC_LINK and CSC_KEY_PASSWORD, and APPLE_* to notarise.
import type { Configuration } from 'electron-builder'
import { builtInFeed } from './feed.ts'

const { PLAYSHELF_HOMEPAGE, PLAYSHELF_MAINTAINER } = process.env

export const packaging: Configuration = {
  appId: 'app.playshelf',
  directories: { output: 'dist/packages' },
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  icon: 'resources/public/icons/icon-512.png',
  // Everything is bundled, so no package is copied in. The hub serves the browser build.
  files: ['out/**', '!out/.sources', 'dist/web/**', '!node_modules'],
  npmRebuild: false,
  extraMetadata: PLAYSHELF_HOMEPAGE ? { homepage: PLAYSHELF_HOMEPAGE } : {},
  extraResources: [
    { from: 'out/renderer/licences', to: 'licences' },
    { from: 'out/main/libraries.md', to: 'licences/desktop-libraries.md' },
    { from: 'build/lockdown', to: 'lockdown' },
  ],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Setting a fuse breaks Electron's own signature, and Apple silicon runs nothing whose signature is broken.
    resetAdHocDarwinSignature: true,
  },
  // With any address here the feed's files are written, and so is the signer's name that updates are checked against.
  // The app never reads this address: it follows the built-in feed, or IT's.
  publish: { provider: 'generic', url: builtInFeed() || 'https://updates.invalid' },

  win: { target: ['nsis', 'msi'] },
  nsis: { oneClick: true, perMachine: false, deleteAppDataOnUninstall: false, include: 'build/firewall.nsh' },
  msi: { oneClick: true, perMachine: true, runAfterFinish: false },
  mac: {
    target: [
      { target: 'dmg', arch: 'universal' },
      { target: 'zip', arch: 'universal' },
    ],
    category: 'public.app-category.education',
    hardenedRuntime: true,
    extendInfo: { NSLocalNetworkUsageDescription: 'Playshelf links the devices of a class.' },
  },
  linux: {
    target: ['deb', 'AppImage'],
    category: 'Education',
    executableName: 'playshelf',
    maintainer: PLAYSHELF_MAINTAINER,
  },
  // Pico sounds better, but on Debian it is in non-free. Noto is for names in the scripts that we bundle no font for.
  deb: { recommends: ['libttspico-utils | espeak-ng', 'fonts-noto-core'] },
  // An update renames an AppImage that has a version in its name, which breaks every shortcut to it.
  appImage: { artifactName: '${name}-${os}-${arch}.${ext}' },
  // The default runtime needs libfuse2, which Ubuntu does not install. This one is static.
  toolsets: { appimage: '1.0.3' },
}
