// A page for each family, in the child's language.
import { Printer } from 'lucide-preact'
import { render } from 'preact'
import { questionsOn } from '#shared/coursework/asking/fixed-questions.ts'
import { fullName, listingOf, type Player } from '#shared/documents/player.ts'
import { MATH } from '#shared/learning/curriculum/math.ts'
import { createRandom } from '#shared/random.ts'
import { nextSkillsOf } from '#shared/reports/findings.ts'
import { skillsGained } from '#shared/reports/growth.ts'
import { aboutLanguage } from '#shared/text/language.ts'
import { Button } from '#ui/button.tsx'
import { inLanguage, language, say, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { inOrder, type AreaState } from '../area/area-state.ts'
import { dayName, today, zoneMinutes } from '../area/dates.ts'
import { Dialog } from '../area/dialog.tsx'
import { familyMessages } from '../reports/messages.ts'
import { Deliver } from './deliver.tsx'
import { Key, Problems } from './worksheet.tsx'

const t = translator(familyMessages)
const PROBLEMS = 10
const LATEST_SKILLS = 5

function FamilyPage({ player }: { player: Player }) {
  const { name, picture } = player.profile
  const gained = skillsGained(player, zoneMinutes()).toReversed()
  const next = nextSkillsOf(player, Date.now())
  const random = createRandom(parseInt(player.id.slice(0, 6), 16) + today())
  const questions = questionsOn({ skills: next.map(({ id }) => id) }, PROBLEMS, MATH, random)
  return (
    <>
      <header>
        <Picture name={picture} />
        <h1>
          {t('title', { name: fullName(listingOf(player)) })}{' '}
          <small>{dayName(today(), { dateStyle: 'long' })}</small>
        </h1>
      </header>
      <div class="family-news">
        <section>
          <h2>{t('learned', { name })}</h2>
          {gained.length === 0 && <p>{t('nothingYet')}</p>}
          <ul>
            {gained.slice(0, LATEST_SKILLS).map(({ skill }) => (
              <li key={skill.id}>{say(skill.name)}</li>
            ))}
          </ul>
          {gained.length > LATEST_SKILLS && (
            <small>{t('andEarlier', { count: gained.length - LATEST_SKILLS })}</small>
          )}
        </section>
        <section>
          <h2>{t('next')}</h2>
          <ul>
            {next.map((skill) => (
              <li key={skill.id}>{say(skill.name)}</li>
            ))}
          </ul>
        </section>
      </div>
      <h2>
        {t('problems')} <small>{t('problemsAbout', { name })}</small>
      </h2>
      <Problems questions={questions} />
      <h2>{t('answers')}</h2>
      <Key questions={questions} />
    </>
  )
}

/** A copy, which no longer follows the screen's language. */
async function pageOf(player: Player) {
  const code = player.profile.language ?? language.peek()
  const nodes = await inLanguage(code, () => {
    const holder = document.createElement('div')
    render(<FamilyPage player={player} />, holder)
    const copies = Array.from(holder.childNodes, (node) => node.cloneNode(true))
    render(null, holder)
    return copies
  })
  return (
    <section
      key={nodes}
      class="paper-family"
      lang={code}
      dir={aboutLanguage(code).direction}
      ref={(page) => page?.replaceChildren(...nodes)}
    />
  )
}

export function openFamilyPages(area: AreaState, load: () => Promise<Player[]>): void {
  area.run(async () => {
    const players = inOrder(await load(), (player) => fullName(listingOf(player)))
    const pages: Awaited<ReturnType<typeof pageOf>>[] = []
    for (const player of players) pages.push(await pageOf(player))
    const names = new Set(
      players.map(({ profile }) => aboutLanguage(profile.language ?? language.peek()).name),
    )
    area.open(
      <Dialog area={area} title={t('forFamilies', { count: pages.length })} size="small">
        <p>{t('about', { languages: [...names].join(', ') })}</p>
        <Deliver area={area} title={t('forFamilies', { count: pages.length })} pages={() => pages} />
      </Dialog>,
    )
  })
}

export function PrintAll({ area }: { area: AreaState }) {
  const classId = area.inHand.value?.id ?? null
  return (
    <Button onPress={() => openFamilyPages(area, () => area.call('loadClass', { classId }))}>
      <Printer /> {t('printAll')}
    </Button>
  )
}
