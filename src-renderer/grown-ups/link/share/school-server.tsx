// Shares the class in hand through a server that IT has prepared.
import { ClipboardPaste } from 'lucide-preact'
import { useEffect, useState } from 'preact/hooks'
import { outcomeOf, type Cause } from '#shared/sync/network.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import type { AreaState } from '../../area/area-state.ts'
import { Dialog } from '../../area/dialog.tsx'
import { Field } from '../../area/fields.tsx'
import { serverCause } from './connection.tsx'
import { shareMessages } from './messages.ts'

const t = translator(shareMessages)
const LONGEST_LINK = 2_000

interface Props {
  area: AreaState
  onShared: () => void
}

/** The link is the teacher's key to the class, and this screen may be projected, so it is never shown. */
function SetUpDialog({ area, onShared }: Props) {
  const [problem, setProblem] = useState<string | null>(null)
  const [classId, shared] = [area.inHand.value?.id ?? null, area.sharedInHand.value]

  async function shareWith(setUp: string): Promise<Cause | null> {
    const own = area.sharedInHand.peek()
    if (own?.isOwnHub) {
      // Nobody is shut out for the sake of something that is no link.
      const cause =
        (await outcomeOf(import('#shared/sync/codes.ts').then(({ readSetUp }) => readSetUp(setUp)))) ??
        (await area.call('stopSharing', { id: own.id, anyway: true }))
      if (cause) return cause
    }
    return area.call('shareClass', { classId, setUp })
  }

  function take(pasted: Promise<string>): void {
    if (area.tasksRunning.peek() > 0) return
    setProblem(null)
    area.run(async () => {
      const text = (await pasted).trim().slice(0, LONGEST_LINK)
      if (text === '') return setProblem(t('nothingPasted'))
      const cause = await shareWith(text)
      await area.refresh()
      if (cause) return setProblem(serverCause(cause))
      area.dialogs.value = []
      onShared()
    })
  }

  useEffect(() => {
    const pasted = ({ clipboardData }: ClipboardEvent) =>
      take(Promise.resolve(clipboardData?.getData('text/plain') ?? ''))
    addEventListener('paste', pasted)
    return () => removeEventListener('paste', pasted)
  }, [])

  return (
    <Dialog area={area} title={t('useServer')} size="small">
      <div class="panel set-up-link">
        <Picture name="school" />
        {!area.sharing.value?.canHost && <p>{t('cannotHost')}</p>}
        <p>{t(shared?.isOwnHub === false ? 'moreSeatsAbout' : 'setUpAbout')}</p>
        {shared?.isOwnHub && shared.devices.length > 0 && (
          <p>
            <b>{t('mustJoinAgain', { count: shared.devices.length })}</b>
          </p>
        )}
        <Button look="green" first onPress={() => take(area.call('readClipboard', null))}>
          <ClipboardPaste /> {t('pasteLink')}
        </Button>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  )
}

export const askSetUp = (area: AreaState, onShared: () => void) =>
  area.open(<SetUpDialog area={area} onShared={onShared} />)

export function SchoolServerField({ area, onShared }: Props) {
  return (
    <Field title={t('useServer')} about={t('ownServerAbout')}>
      <Button onPress={() => askSetUp(area, onShared)}>{t('setUpLink')}</Button>
    </Field>
  )
}
