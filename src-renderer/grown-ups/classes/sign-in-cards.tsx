import { cardOf, listingOf, type Player } from '#shared/documents/player.ts'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { passwordMessages } from '#ui/messages.ts'
import { inOrder, type AreaState } from '../area/area-state.ts'

export function PasswordPictures({ player }: { player: Player }) {
  return (
    <ol class="password">
      {player.grownUpChoices.password.map((picture) => (
        <li key={picture}>
          <Picture name={picture} /> <small>{translator(passwordMessages)(picture)}</small>
        </li>
      ))}
    </ol>
  )
}

/** To cut out. They carry the name that the child will see on the screen. */
export function SignInCards({ area, pupils }: { area: AreaState; pupils: readonly Player[] }) {
  const nameOf = (pupil: Player) => cardOf(listingOf(pupil)).name
  return (
    <ul class="sign-in-cards">
      {inOrder(pupils, nameOf).map((pupil) => (
        <li key={pupil.id}>
          <Picture name={pupil.profile.picture} />
          <div>
            <b>
              <bdi>{nameOf(pupil)}</bdi>
            </b>
            <small>{area.className(pupil.grownUpChoices.classId)}</small>
            {area.services.overview.value.settings.picturePasswords && <PasswordPictures player={pupil} />}
          </div>
        </li>
      ))}
    </ul>
  )
}
