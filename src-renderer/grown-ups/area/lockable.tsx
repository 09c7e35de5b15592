import { Lock } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import type { Policy } from '#shared/station/policy/policy.ts'
import { translator } from '#ui/language.ts'
import { joinedMessages } from '../link/join/messages.ts'
import { areaMessages } from './messages.ts'
import type { AreaState } from './area-state.ts'

/** Shows a setting as locked while the machine-wide file has its key, or a teacher has set it. */
export function Lockable({
  area,
  by,
  children,
}: {
  area: AreaState
  by: keyof Policy
  children: ComponentChildren
}) {
  const { locked, lockedByTeacher } = area.services.overview.value
  if (!locked.includes(by)) return <>{children}</>
  return (
    <fieldset class="stack set-by-it" disabled>
      <legend>
        <Lock />{' '}
        {lockedByTeacher?.includes(by)
          ? translator(joinedMessages)('setByTeacher')
          : translator(areaMessages)('setByIt')}
      </legend>
      {children}
    </fieldset>
  )
}
