// Lines of working on ruled paper, lined up at their signs.
import './working-view.css'
import { setOut, type Run, type Working } from '#shared/learning/figures/written-methods/working.ts'
import { spokenMath } from '#shared/learning/math/spoken.ts'
import { formula } from '#shared/text/phrase.ts'
import { language } from '#ui/language.ts'
import { useFit } from '#ui/use-fit.ts'
import { Typeset } from '../../typeset.tsx'
import { Frame } from '../kit/frame.tsx'

const blank = () => <span class="working-blank">?</span>

function Part({ runs, side }: { runs: readonly Run[]; side: string }) {
  return (
    <span data-side={side}>
      {runs.map(({ text, isLit }, index) => (
        <span key={index} data-marked={isLit || undefined}>
          <Typeset text={formula(index === 0 ? text.trimStart() : text)} blank={blank} />
        </span>
      ))}
    </span>
  )
}

export function WorkingView({ state }: { state: Working }) {
  const box = useFit(JSON.stringify(state))
  const said = state.lines.flatMap(({ math, note }) => (note ? [math, note] : math)).join('\n')
  return (
    <Frame>
      <div ref={box} class="working" role="img" aria-label={spokenMath(formula(said), language.value, true)}>
        <div class="working-room">
          <div class="working-lines" data-fit>
            {setOut(state).map((line, index) => (
              <div key={`${index} ${state.lines[index]?.math}`} class="working-line">
                {'whole' in line ? (
                  <Part runs={line.whole} side="whole" />
                ) : (
                  <>
                    <Part runs={line.left} side="left" />
                    <Part runs={line.sign} side="sign" />
                    <Part runs={line.right} side="right" />
                  </>
                )}
                <span data-side="margin">
                  {line.note && (
                    <span class="working-note">
                      <Typeset text={formula(line.note)} />
                    </span>
                  )}
                </span>
              </div>
            ))}
          </div>
        </div>
      </div>
    </Frame>
  )
}
