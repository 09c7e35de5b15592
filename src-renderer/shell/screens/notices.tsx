import './notices.css'
import { TriangleAlert } from 'lucide-preact'
import { useState } from 'preact/hooks'
import type { SaveFailure } from '#shared/station/trouble.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { isClassPaused } from '../session/class-pause.ts'
import { useNotices, useStation } from '../shell.ts'
import { troubleMessages, type Notice } from '../messages.ts'

const t = translator(troubleMessages)

// An ICU choice cannot have a hyphen in its name.
const CAUSES: Record<SaveFailure, string> = {
  'disk-full': 'full',
  'not-allowed': 'forbidden',
  'newer-version': 'newer',
  'not-verified': 'unverified',
  unknown: 'other',
}

/** What went wrong, one thing at a time. A save that is waiting shows until it is done, and blocks nothing. */
export function Notices() {
  const station = useStation()
  const notices = useNotices()
  const [seen, setSeen] = useState<readonly string[]>([])
  const { unsaved, findings } = station.trouble.value
  const unseen = findings.filter((key) => !seen.includes(key)).map((key): Notice => ({ key }))
  const notice = isClassPaused.value ? undefined : (unseen[0] ?? notices.waiting.value[0])

  function dismiss(seenNow: Notice): void {
    if (unseen.length > 0) setSeen([...seen, seenNow.key])
    notices.dismiss(seenNow)
  }

  return (
    <div class="notices">
      {notice && (
        <div class="notice" role="alert">
          <TriangleAlert />
          <p>{t(notice.key, notice.values)}</p>
          <Button look="blue" onPress={() => dismiss(notice)}>
            {t('ok')}
          </Button>
        </div>
      )}
      {unsaved && (
        <p class="unsaved" role="alert">
          <TriangleAlert /> {t('unsaved', { cause: CAUSES[unsaved] })}
        </p>
      )}
    </div>
  )
}
