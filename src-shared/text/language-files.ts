// How the browser build's files are named, where only one language needs them.

/** Spanish is left out: it was always fetched with the site, and stations rely on that. */
export const ON_DEMAND = /assets\/(in-(ar|zh|fr|pt)-|noto-sans-sc-chinese)/

export const isLanguageFile = (file: string, language: string) => {
  const [found, , code = 'zh'] = ON_DEMAND.exec(file) ?? []
  return found !== undefined && code === language
}
