import { translator } from '#ui/language.ts'
import type { AreaState } from '../../area/area-state.ts'
import { confirm } from '../../area/dialog.tsx'
import { serverCause } from './connection.tsx'
import { shareMessages } from './messages.ts'

const t = translator(shareMessages)

/** Asks again if the server cannot be reached, since the class is then left on it. */
export function askToStop(area: AreaState, id: string): void {
  async function stop(anyway: boolean): Promise<void> {
    const cause = await area.call('stopSharing', { id, anyway })
    if (cause)
      return confirm(area, t('notStopped'), `${serverCause(cause)} ${t('stopAnywayAbout')}`, [
        t('stopAnyway'),
        () => stop(true),
      ])
    area.dialogs.value = []
    area.tell(t('stopped'))
  }
  confirm(area, t('confirmStop'), t('stopAbout'), [t('stop'), () => stop(false)])
}
