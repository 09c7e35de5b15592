// One item of a list, typed by touch or by keys.
import { Eye } from 'lucide-preact'
import { faultIn, spellingItem, usableWrongAnswers } from '#shared/coursework/reading/items.ts'
import { COURSEWORK_LIMITS as LIMITS, type Item } from '#shared/documents/coursework.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { Dialog } from '../area/dialog.tsx'
import { Opener } from '../area/fields.tsx'
import { askFreeText } from '../area/free-text.tsx'
import { listMessages } from './messages.ts'
import type { SetDraft } from './set-draft.ts'
import { preview } from './set-preview.tsx'

const t = translator(listMessages)

function whyNot(item: Item): string | null {
  const reason = faultIn(item)
  return reason && t('cannotUse', { reason })
}

export function askNewQuestion(area: AreaState, draft: SetDraft): void {
  const itemOf = (question: string, answer: string) => ({ question, answer, wrong: [], hint: '' })
  askFreeText(area, {
    title: t('question'),
    most: LIMITS.question,
    faultIn: (question) => whyNot(itemOf(question, '?')),
    onDone: (question) =>
      askFreeText(area, {
        title: t('answer'),
        about: question,
        most: LIMITS.answer,
        faultIn: (answer) => whyNot(itemOf(question, answer)),
        onDone: (answer) => draft.add([itemOf(question, answer)]),
      }),
  })
}

/** One after another, until none is typed. */
export function askNewWords(area: AreaState, draft: SetDraft, last?: string): void {
  askFreeText(area, {
    title: t('word'),
    ...(last && { about: t('wordAdded', { word: last }) }),
    most: LIMITS.word,
    faultIn: (word) => (word === '' ? null : whyNot(spellingItem(word))),
    onDone(word) {
      if (word === '') return
      draft.add([spellingItem(word)])
      if (!draft.problem.peek()) askNewWords(area, draft, word)
    },
  })
}

export function ItemDialog({ area, draft, at }: { area: AreaState; draft: SetDraft; at: number }) {
  const set = draft.set.value
  const item = set.items[at]
  if (!item) return null

  const field = (title: string, text: string, most: number, withText: (typed: string) => Item) => (
    <Opener
      key={title}
      title={title}
      value={text}
      onPress={() =>
        askFreeText(area, {
          title,
          text,
          most,
          faultIn: (typed) => whyNot(withText(typed)),
          onDone(typed) {
            const edited = withText(typed)
            const wrong = usableWrongAnswers(edited, set.language)
            if (wrong.length < edited.wrong.filter(Boolean).length) area.tell(t('sameAsAnswer'), true)
            draft.change({ items: set.items.with(at, { ...edited, wrong }) })
          },
        })
      }
    />
  )
  const wrong = [...item.wrong, ''].slice(0, LIMITS.wrong)

  function remove(): void {
    area.close()
    draft.change({ items: set.items.toSpliced(at, 1) })
  }

  return (
    <Dialog area={area} title={t(item.isSpelling ? 'word' : 'question')} size="small">
      {item.isSpelling
        ? [
            field(t('word'), item.answer, LIMITS.word, (word) => spellingItem(word, item.hint)),
            field(t('sentence'), item.hint, LIMITS.hint, (hint) => ({ ...item, hint })),
          ]
        : [
            field(t('question'), item.question, LIMITS.question, (question) => ({ ...item, question })),
            field(t('answer'), item.answer, LIMITS.answer, (answer) => ({ ...item, answer })),
            ...wrong.map((text, place) =>
              field(t('wrongAnswer', { number: place + 1 }), text, LIMITS.answer, (typed) => ({
                ...item,
                wrong: wrong.with(place, typed),
              })),
            ),
            field(t('hint'), item.hint, LIMITS.hint, (hint) => ({ ...item, hint })),
          ]}
      {!item.isSpelling && item.wrong.length === 0 && <p>{t('wrongMadeUp')}</p>}
      <div class="tools">
        <Button onPress={() => preview(area, { ...set, id: '' }, at)}>
          <Eye /> {t('preview')}
        </Button>
        <Button look="berry" disabled={set.items.length === 1} onPress={remove}>
          {t('delete')}
        </Button>
      </div>
    </Dialog>
  )
}
