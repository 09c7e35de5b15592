import './lists.css'
import { ClipboardPaste, Ear, Eye, FileUp, Plus, Share2 } from 'lucide-preact'
import { useMemo } from 'preact/hooks'
import { unreadableSet } from '#shared/coursework/reading/notes.ts'
import { MAX_SET_BYTES, rowsOfSet, setFromFile, setFromText } from '#shared/coursework/reading/read-set.ts'
import { oneLine } from '#shared/decode-text.ts'
import { COURSEWORK_LIMITS, type QuestionSet } from '#shared/documents/coursework.ts'
import { MAX_LISTED_NAME_LENGTH } from '#shared/documents/player.ts'
import { aboutLanguage } from '#shared/text/language.ts'
import { Button } from '#ui/button.tsx'
import { languages, language, say, translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { dayName, today } from '../area/dates.ts'
import { askText } from '../area/ask-text.tsx'
import { confirm, Dialog } from '../area/dialog.tsx'
import { Choice, Opener } from '../area/fields.tsx'
import { areaMessages } from '../area/messages.ts'
import { usePaste } from '../area/use-paste.ts'
import { bytesOf, FileButton } from '../paper/deliver.tsx'
import { askNewQuestion, askNewWords, ItemDialog } from './item-dialog.tsx'
import { listMessages } from './messages.ts'
import { SetDraft } from './set-draft.ts'
import { inOwnDirection } from '../area/own-direction.ts'
import { preview } from './set-preview.tsx'

const t = translator(listMessages)

/** Without what saving it here added. */
const nameOfFile = ({ name }: File) =>
  oneLine(name.replace(/\.\w+$/, '').replace(/^Playshelf (.*) \d{4}-\d\d-\d\d$/, '$1')).slice(
    0,
    MAX_LISTED_NAME_LENGTH,
  )

function Notes({ draft }: { draft: SetDraft }) {
  const [notes, problem] = [draft.notes.value, draft.problem.value]
  if (problem)
    return (
      <p class="problem" role="alert">
        {say(problem)}
      </p>
    )
  return (
    notes.length > 0 && (
      <div class="panel set-notes" role="status">
        {notes.map((note, at) => (
          <p key={at}>{say(note)}</p>
        ))}
      </div>
    )
  )
}

interface Props {
  area: AreaState
  /** Null for a new one. */
  set: QuestionSet | null
  onFirstSaved: (id: string) => void
}

export function SetEditor({ area, set: first, onFirstSaved }: Props) {
  const draft = useMemo(() => {
    const fresh = {
      id: null,
      name: t('newName', { date: dayName(today()) }),
      language: language.peek(),
      items: [],
    }
    return new SetDraft(area, first ?? fresh, onFirstSaved)
  }, [])
  const set = draft.set.value
  const { id, name, items } = set
  const paste = usePaste(area, (copied) =>
    draft.import(async () => {
      if (copied.trim() === '') throw unreadableSet('nothingCopied')
      return setFromText(copied, set.language)
    }),
  )
  const readFile = (file: File) =>
    draft.import(async () => {
      const bytes = await bytesOf(file, MAX_SET_BYTES)
      if (!bytes) throw unreadableSet('cannotOpen')
      return setFromFile(bytes, set.language)
    }, nameOfFile(file))
  const hasSpelling = items.some(({ isSpelling }) => isSpelling)

  async function remove(): Promise<void> {
    area.close()
    if (id) await area.call('deleteCoursework', { id })
  }

  return (
    <Dialog
      area={area}
      title={name}
      actions={
        <Button look="green" onPress={area.close}>
          {translator(areaMessages)('done')}
        </Button>
      }
    >
      <div class="tools">
        <Button look="green" onPress={paste}>
          <ClipboardPaste /> {t('paste')}
        </Button>
        <FileButton accept=".csv,.tsv,.txt,.xlsx,.xls" onFile={readFile}>
          <FileUp /> {t('chooseFile')}
        </FileButton>
        <Button onPress={() => askNewQuestion(area, draft)}>
          <Plus /> {t('typeQuestion')}
        </Button>
        <Button onPress={() => askNewWords(area, draft)}>
          <Ear /> {t('typeWords')}
        </Button>
      </div>
      <Notes draft={draft} />
      {items.length === 0 ? (
        <div class="two-columns set-samples">
          {(['Questions', 'Words'] as const).map((kind) => (
            <section key={kind} class="panel stack">
              <h3>{t(`sample${kind}Title`)}</h3>
              <p>{t(`sample${kind}About`)}</p>
              <samp>{t(`sample${kind}`)}</samp>
            </section>
          ))}
          <p>{t('formats', { most: COURSEWORK_LIMITS.items })}</p>
        </div>
      ) : (
        <>
          {hasSpelling && !area.services.speaks(set.language) && <p class="problem">{t('noVoice')}</p>}
          <div class="two-columns">
            <Opener
              title={t('name')}
              value={name}
              onPress={() =>
                askText(area, {
                  title: t('name'),
                  text: name,
                  onDone: (typed) => draft.change({ name: typed }),
                })
              }
            />
            <Choice
              title={t('language')}
              values={languages.value}
              chosen={set.language}
              name={(code) => aboutLanguage(code).name}
              onChoose={(code) => draft.change({ language: code })}
            />
          </div>
          <div class="tools">
            <h3>{t('count', { count: items.length })}</h3>
            <div class="tools deliver">
              <Button look="blue" onPress={() => preview(area, { ...set, id: '' })}>
                <Eye /> {t('preview')}
              </Button>
              <Button onPress={() => area.saveSheet(name, Promise.resolve(rowsOfSet(set)))}>
                <Share2 /> {t('share')}
              </Button>
              <Button
                onPress={() =>
                  confirm(area, t('confirmDelete', { name }), t('deleteAbout'), [t('delete'), remove])
                }
              >
                {t('delete')}
              </Button>
            </div>
          </div>
          <ol class="set-items">
            {items.map((item, at) => (
              <li key={at}>
                <Button
                  class="named"
                  onPress={() => area.open(<ItemDialog area={area} draft={draft} at={at} />)}
                >
                  {item.isSpelling && <Ear aria-label={t('word')} />}
                  <span>
                    {inOwnDirection(item.question)}{' '}
                    <small>
                      {!item.isSpelling && <b>{inOwnDirection(item.answer)}</b>}{' '}
                      {[...item.wrong, item.hint]
                        .flatMap((text) => (text ? inOwnDirection(text) : []))
                        .join(' · ')}
                    </small>
                  </span>
                </Button>
              </li>
            ))}
          </ol>
        </>
      )}
    </Dialog>
  )
}
