import './joined-settings.css'
import { Lock } from 'lucide-preact'
import { translator } from '#ui/language.ts'
import { joinedMessages } from './messages.ts'

/** Stands in for what only the teacher's station may change. */
export function DoneElsewhere({ what }: { what: 'register' | 'work' | 'restore' }) {
  return (
    <p class="done-elsewhere">
      <Lock /> {translator(joinedMessages)(`${what}Elsewhere`)}
    </p>
  )
}
