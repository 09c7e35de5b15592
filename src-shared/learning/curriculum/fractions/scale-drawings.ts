// Lengths and areas on maps and plans.
import type { AreaModel } from '../../figures/manipulatives/area-model.ts'
import { equation } from '../../math/expressions.ts'
import { decimal, exact, ratio, written, type Exact } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { divisionStory } from './division-story.ts'
import { barModel } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('scale-drawings')

/** The map's length over the real one, with the first centimeter marked off on both. */
function mapBars(cm: Exact, scale: number, [drawn, real]: readonly [string, string]) {
  const parts = (label: string) =>
    [
      { size: 1, label },
      { size: exact(cm).sub(1).valueOf(), label: null, look: 'second' },
    ] as const
  return barModel(
    { name: phrase('onMap'), parts: parts('1'), total: drawn },
    { name: phrase('onLand'), parts: parts(String(scale)), total: real },
  )
}

function toReal(cm: Exact, scale: number): NumberDraft {
  const km = exact(cm).mul(scale)
  const values = { scale, cm: written(cm) }
  const model = mapBars(cm, scale, [values.cm, '?'])
  return {
    words: phrase('real', values),
    answer: km,
    spacing: ratio(scale, 2),
    mistakes: [['factors-added', exact(cm).add(scale)]],
    errorHints: { 'factors-added': phrase('eachCounts', values) },
    story: {
      structure: model,
      equation: `${values.cm} × ${scale} = ?`,
      others: [['factors-added', `${values.cm} + ${scale} = ?`], `${values.cm} ÷ ${scale} = ?`],
    },
    hint: phrase('realHint', values),
    model,
    workedSteps: [
      phrase('each', values),
      {
        say: phrase('distance', { result: equation(cm, '×', scale) }),
        show: mapBars(cm, scale, [values.cm, written(km)]),
      },
    ],
  }
}

function toMap(cm: number, scale: number): NumberDraft {
  const km = cm * scale
  const model = mapBars(cm, scale, ['?', String(km)])
  return {
    words: phrase('map', { scale, km }),
    answer: cm,
    mistakes: [
      ['multiplied-instead', km * scale],
      ['subtracted-to-divide', km - scale],
    ],
    story: divisionStory(model, String(km), String(scale)),
    hint: phrase('mapHint', { scale, km }),
    model,
    workedSteps: [
      phrase('fits', { scale }),
      {
        say: phrase('length', { result: equation(km, '÷', scale) }),
        show: mapBars(cm, scale, [String(cm), String(km)]),
      },
    ],
  }
}

function toArea(cm: number, wide: number, scale: number): NumberDraft {
  const values = { scale, cm, wide }
  const [length, width] = [cm * scale, wide * scale]
  const garden = (along: string | number, down: string | number, area: string | number = '?'): AreaModel => ({
    kind: 'area',
    columns: [String(along)],
    rows: [String(down)],
    products: [String(area)],
    shown: [0],
  })
  const [long, short] = [`${cm} × ${scale}`, `${wide} × ${scale}`]
  return {
    words: phrase('area', values),
    answer: length * width,
    spacing: scale * scale,
    mistakes: [
      ['part-not-multiplied', length * wide],
      ['scale-ignored', cm * wide],
    ],
    errorHints: { 'part-not-multiplied': phrase('bothSides'), 'scale-ignored': phrase('planArea', values) },
    story: {
      structure: garden(long, short),
      equation: `(${long}) × (${short}) = ?`,
      others: [
        ['part-not-multiplied', `(${cm} × ${wide}) × ${scale} = ?`],
        ['scale-ignored', `${cm} × ${wide} = ?`],
      ],
    },
    hint: phrase('areaHint', values),
    model: garden(long, short),
    workedSteps: [
      { say: phrase('oneSide', { scale, result: equation(cm, '×', scale) }), show: garden(length, short) },
      { say: phrase('otherSide', { result: equation(wide, '×', scale) }), show: garden(length, width) },
      {
        say: phrase('product', { result: equation(length, '×', width) }),
        show: garden(length, width, length * width),
      },
    ],
  }
}

export const SCALE_DRAWINGS = defineSkill({
  id: 'scale-drawings',
  grade: '7',
  standards: ['7.G.A.1'],
  focus: 'geometry',
  prerequisites: ['unit-rates'],
  sticker: 'world-map',
  write({ random, step, by }) {
    const scale = random.pick(by([4, 5, 8, 12, 20], [4, 6, 15, 25, 50], [2, 3, 4, 5]))
    if (step === 1) return toReal(decimal(5 * random.int(5, 18), 1), scale)
    return step === 2 ? toMap(random.int(3, 9), scale) : toArea(random.int(5, 9), random.int(2, 4), scale)
  },
})
