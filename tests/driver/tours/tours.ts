// Every screen, in two routes. Each starts on a station that has not been set up.
import { tourQuestions } from './card-tour.ts'
import { tourClassroom, tourLibrary, tourWhiteboard } from './grown-ups-tour.ts'
import { tourGarden } from '../players/gardener.ts'
import { tourJoining } from './joining-tour.ts'
import { tourQuestCards, tourQuestLevels } from './quest-tour.ts'
import { tourStickletsCards, tourStickletsLevels } from './sticklets-tour.ts'
import { tourBooks, tourTrips } from './trip-tour.ts'
import { tourMountain, tourWorkshop } from './workshop-tour.ts'
import { chooseAccess, tourShell, tourWormCards, tourWormLevels } from './tour.ts'

/** `some` names the figures and levels to stop at. Where it is silent, all are. */
export async function tourGames(app, { lang, access = [], some = {} }, stop) {
  await chooseAccess(app, access)
  await tourShell(app, lang, stop)
  await tourQuestions(app, lang, stop, some.figures)
  await tourWormCards(app, lang, stop)
  await tourWormLevels(app, lang, stop, some.worms)
  await tourStickletsCards(app, lang, stop)
  await tourStickletsLevels(app, lang, stop, some.sticklets)
  await tourQuestCards(app, lang, stop)
  await tourQuestLevels(app, lang, stop, some.quest)
}

export async function tourStations(app, { size, lang, access }, stop) {
  await tourJoining(app, lang, stop)
  await tourClassroom(app, lang, stop, access)
  if (size.width >= 1280) await tourWhiteboard(app, lang, stop)
  await tourLibrary(app, lang, stop)
}

/** The parts of the games that load only when they are opened. */
export const tourMore = {
  workshop: tourWorkshop,
  mountain: tourMountain,
  trips: tourTrips,
  books: tourBooks,
  garden: tourGarden,
}

export const nameOf = ({ size, lang, access = [] }) =>
  [`${size.width}x${size.height}`, lang, ...access].join('-')
