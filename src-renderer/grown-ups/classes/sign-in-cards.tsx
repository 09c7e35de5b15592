import { cardOf, listingOf, type Player } from '#shared/station/player.ts'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { passwordMessages } from '#ui/password-messages.ts'
import { inOrder, type Office } from '../area/office.ts'

export function PasswordPictures({ player }: { player: Player }) {
  return (
    <ol class="password">
      {player.care.password.map((picture) => (
        <li key={picture}>
          <Picture name={picture} /> <small>{translator(passwordMessages)(picture)}</small>
        </li>
      ))}
    </ol>
  )
}

/** To cut out. They carry the name that the child will see on the screen. */
export function SignInCards({ office, pupils }: { office: Office; pupils: readonly Player[] }) {
  const nameOf = (pupil: Player) => cardOf(listingOf(pupil)).name
  return (
    <ul class="sign-in-cards">
      {inOrder(pupils, nameOf).map((pupil) => (
        <li key={pupil.id}>
          <Picture name={pupil.profile.picture} />
          <div>
            <b>{nameOf(pupil)}</b>
            <small>{office.className(pupil.care.classId)}</small>
            {office.desk.overview.value.settings.picturePasswords && <PasswordPictures player={pupil} />}
          </div>
        </li>
      ))}
    </ul>
  )
}
