// Each screen is reached once for each language and set of access choices, and is then resized where it stands.
import { expect } from '@playwright/test'
import { tourCoursework, tourHome } from '../../driver/tours/coursework-tour.ts'
import { test } from '../../driver/fixtures.ts'
import { tourClassroom, tourLibrary, tourWhiteboard } from '../../driver/tours/grown-ups-tour.ts'
import { Inspector } from '../../driver/inspector.ts'
import { tourJoining } from '../../driver/tours/joining-tour.ts'
import { FIGURE_SKILLS } from '../../driver/tours/card-tour.ts'
import { chooseAccess, SIZES } from '../../driver/tours/tour.ts'
import { nameOf, tourGames, tourMore } from '../../driver/tours/tours.ts'

const [PHONE, PHONE_ON_ITS_SIDE, TABLET, LAPTOP, BOARD] = SIZES
const BOARDS = SIZES.filter(({ width }) => width >= LAPTOP.width)

/** `size` is where the tour's own presses are made, and `sizes` are where each stop is checked. */
const SETS = [
  { size: PHONE, lang: 'es', access: ['largeText'], sizes: SIZES, withAxe: true },
  { size: PHONE_ON_ITS_SIDE, lang: 'en', access: ['largeText'], sizes: SIZES },
  { size: TABLET, lang: 'es', access: [], sizes: SIZES, withAxe: true },
  { size: LAPTOP, lang: 'en', access: [], sizes: SIZES },
  { size: LAPTOP, lang: 'en', access: ['lowReach'], sizes: [BOARD], withAxe: true },
  {
    size: LAPTOP,
    lang: 'es',
    access: ['lowReach', 'largeText', 'leftHanded', 'highContrast'],
    sizes: [BOARD],
    withAxe: true,
  },
]

/** Each is checked where text is tightest, and where it is reached. */
const OTHER_LANGUAGES = ['ar', 'zh', 'fr', 'pt'].map((lang) => ({
  size: LAPTOP,
  lang,
  access: [],
  sizes: [PHONE],
}))

function stopsOf(inspector, { lang, sizes, withAxe }) {
  return async (screen) => {
    await inspector.checkLanguage(screen, lang)
    await inspector.checkSizes(screen, sizes)
    if (withAxe) await inspector.checkWithAxe(screen)
  }
}

for (const set of [...SETS, ...OTHER_LANGUAGES]) {
  const { size, lang, access, sizes } = set

  test(`every screen of the games can be seen and pressed: ${nameOf(set)}`, async ({ open }) => {
    const app = await open({ size })
    const inspector = await Inspector.withoutPainting(app)
    const other = OTHER_LANGUAGES.indexOf(set)
    const some = {
      figures: FIGURE_SKILLS.filter((_, at) =>
        other < 0 ? at % 2 === Number(lang === 'es') : at % 4 === other,
      ),
      worms: other < 0 ? [2, 7, 9, 11] : [7],
      sticklets: [17],
      quest: [1, 4],
    }
    await tourGames(app, { ...set, some }, stopsOf(inspector, set))
    expect(inspector.faults).toEqual([])
  })

  test(`every screen of the stations can be seen and pressed: ${nameOf(set)}`, async ({ open }) => {
    const app = await open({ size, setsUp: true })
    const inspector = await Inspector.withoutPainting(app)
    await tourClassroom(app, lang, stopsOf(inspector, set), access)
    await app.page.setViewportSize(LAPTOP)
    await tourWhiteboard(
      app,
      lang,
      stopsOf(inspector, { ...set, sizes: sizes.filter((it) => BOARDS.includes(it)) }),
    )
    await app.page.setViewportSize(size)
    await tourLibrary(app, lang, stopsOf(inspector, set))
    expect(inspector.faults).toEqual([])
  })
}

for (const [part, tour] of Object.entries(tourMore))
  for (const set of [SETS[0], SETS[3], SETS[5], ...OTHER_LANGUAGES])
    test(`every screen of the ${part} can be seen and pressed: ${nameOf(set)}`, async ({ open }) => {
      const app = await open({ size: set.size })
      const inspector = await Inspector.withoutPainting(app)
      await chooseAccess(app, set.access)
      await tour(app, set.lang, stopsOf(inspector, set), { mountain: [28, 35], trips: [6, 7, 12, 14] })
      expect(inspector.faults).toEqual([])
    })

for (const set of [...SETS.slice(2, 4), ...OTHER_LANGUAGES])
  test(`every screen of joining can be seen and pressed: ${nameOf(set)}`, async ({ open }) => {
    const app = await open({ size: set.size, setsUp: true })
    const inspector = await Inspector.withoutPainting(app)
    await tourJoining(app, set.lang, stopsOf(inspector, set))
    expect(inspector.faults).toEqual([])
  })

for (const [part, tour] of Object.entries({ 'lists and checks': tourCoursework, home: tourHome }))
  for (const set of [SETS[0], SETS[3], SETS[5], ...OTHER_LANGUAGES])
    test(`every screen of ${part} can be seen and pressed: ${nameOf(set)}`, async ({ open }) => {
      const app = await open({ size: set.size, setsUp: true })
      const inspector = await Inspector.withoutPainting(app)
      await tour(app, set.lang, stopsOf(inspector, set), set.access)
      expect(inspector.faults).toEqual([])
    })
