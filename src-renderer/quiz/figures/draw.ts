import type { Figure, FigureKind } from '#shared/learning/figures/figure.ts'
import { drawBars, drawDotPlot, drawGrid, drawSpinner, drawTable } from './charts.ts'
import {
  drawArray,
  drawBlocks,
  drawCoins,
  drawCue,
  drawPicture,
  drawRow,
  drawTenFrames,
  drawThings,
} from './counters.ts'
import { drawLines, drawTransversal } from './lines.ts'
import { drawPieces, drawScene, drawTiles } from './pieces.ts'
import { drawClock, drawNumberLine, drawPencil, drawRuler } from './scales.ts'
import { drawAngles, drawCircle, drawParts, drawShape } from './shapes.ts'
import type { Mark } from './sketch.ts'
import { drawSolid } from './solids.ts'

const DRAWINGS: { [Kind in FigureKind]: (figure: Figure<Kind>) => Mark[] } = {
  things: drawThings,
  row: drawRow,
  picture: drawPicture,
  cue: drawCue,
  pencil: drawPencil,
  tenFrames: drawTenFrames,
  blocks: drawBlocks,
  array: drawArray,
  numberLine: drawNumberLine,
  parts: drawParts,
  clock: drawClock,
  coins: drawCoins,
  ruler: drawRuler,
  shape: drawShape,
  pieces: drawPieces,
  tiles: drawTiles,
  scene: drawScene,
  lines: drawLines,
  transversal: drawTransversal,
  circle: drawCircle,
  angles: drawAngles,
  solid: drawSolid,
  bars: drawBars,
  dotPlot: drawDotPlot,
  grid: drawGrid,
  table: drawTable,
  spinner: drawSpinner,
}

export function draw<Kind extends FigureKind>(figure: Figure<Kind>): Mark[] {
  return DRAWINGS[figure.kind](figure)
}
