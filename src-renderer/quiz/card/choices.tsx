import './choices.css'
import { Check, X } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import type { Figure } from '#shared/learning/figures/figure.ts'
import type { Option } from '#shared/learning/questions/question.ts'
import { Button } from '#ui/button.tsx'
import { say, showsBoth, translator } from '#ui/language.ts'
import { useFit } from '#ui/use-fit.ts'
import { FigureView } from '../figures/figure-view.tsx'
import { IllustrationBlock } from '../blocks/illustration-block.tsx'
import { InClassLanguage } from '../both-languages.tsx'
import { messages } from '../messages.ts'
import { inWords, Typeset } from '../typeset.tsx'

const t = translator(messages)

interface Props {
  options: readonly Option[]
  /** Drawn above the options and in line with them, to be compared. */
  sample: Figure | null
  ruledOut: readonly number[]
  /** The option to show as right. */
  right: number | null
  disabled: boolean
  onPick: (option: number) => void
  children?: ComponentChildren
}

export function Choices({ options, sample, ruledOut, right, disabled, onPick, children }: Props) {
  const labels = options.map(({ label }) => say(label))
  const figures = options.flatMap(({ figure }) => figure ?? [])
  const box = useFit([showsBoth.value, ...labels].join())
  const isWide =
    figures.some(({ kind }) => ['pencil', 'things', 'numberLine'].includes(kind)) ||
    (figures.length === 0 && labels.some(({ length }) => length > 7))
  return (
    <div class="choice-column">
      <div
        class="answer-choices"
        ref={box}
        role="group"
        aria-label={t('choices')}
        data-count={options.length}
        data-wide={isWide || undefined}
        data-wordy={options.some(({ letter }) => letter) || undefined}
        data-in-line={figures.some(({ kind }) => kind === 'pencil') || undefined}
      >
        {sample && (
          <div class="sample">
            <span class="face">
              <FigureView figure={sample} />
            </span>
          </div>
        )}
        {options.map(({ label, figure, illustration }, index) => {
          const verdict = index === right ? 'right' : ruledOut.includes(index) ? 'wrong' : undefined
          return (
            <Button
              key={index}
              class="option"
              data-verdict={verdict}
              aria-label={labels[index]}
              data-say={inWords(label)}
              data-on-request={figure ? true : undefined}
              disabled={disabled || verdict === 'wrong'}
              onPress={() => onPick(index)}
            >
              <span
                class="face"
                data-illustrated={illustration && (labels[index]?.length === 1 ? 'number' : 'words')}
              >
                {illustration && <IllustrationBlock name={illustration} />}
                {figure ? (
                  <FigureView figure={figure} peers={figures} />
                ) : (
                  <span data-fit>
                    <Typeset text={label} />
                    <InClassLanguage text={label} />
                  </span>
                )}
              </span>
              {verdict && <span class="verdict">{verdict === 'right' ? <Check /> : <X />}</span>}
            </Button>
          )
        })}
      </div>
      {children}
    </div>
  )
}
