// Puts the shell's parts together. A screen asks for those that it needs, one by one.
import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import { Speakers } from '#engine/audio/speakers.ts'
import { Voice } from '#engine/audio/voice.ts'
import type { Host } from '#shared/bridge.ts'
import { unknownLanguageIn, type Launch, type LaunchMistake } from '#shared/launch.ts'
import type { Grade } from '#shared/learning/grades.ts'
import { Navigation } from './navigation/navigation.ts'
import { keepPlace, resumeVisit } from './navigation/place.ts'
import { openWork, readShortcut } from './navigation/shortcut.ts'
import { Preferences } from './preferences/preferences.ts'
import { Notices } from './session/notices.ts'
import { Session } from './session/session.ts'
import { StationClient } from './session/station-client.ts'

const SHORTCUT_GRADE: Grade = '1'

export async function openShell(
  host: Host,
  { launch, mistakes }: { launch: Launch; mistakes: readonly LaunchMistake[] },
  /** Set after a run of crashes, to how long to rest. */
  retryMs: number | null,
) {
  const notices = new Notices()
  const station = await StationClient.open(host, notices)
  const speakers = new Speakers()
  const navigation = new Navigation(station)
  const preferences = new Preferences(navigation, station, speakers, launch.lang)
  const { shortcut, notices: unfollowed } = readShortcut(launch, [...mistakes, ...unknownLanguageIn(launch)])
  notices.waiting.value = [...unfollowed, ...(await openWork(launch))]
  const session = new Session(station, navigation, preferences, notices, shortcut)

  if (retryMs) navigation.show({ name: 'troubled', retryMs })
  else if (launch.guest) await session.playAsGuest(launch.grade ?? SHORTCUT_GRADE)
  else await resumeVisit(station, navigation).catch(station.report)
  keepPlace(station, navigation)
  return { station, navigation, session, preferences, notices, speakers, voice: new Voice(speakers) }
}

export type Shell = Awaited<ReturnType<typeof openShell>>

export const ShellContext = createContext<Shell | null>(null)

const hookFor =
  <Part extends keyof Shell>(part: Part) =>
  (): Shell[Part] => {
    const shell = useContext(ShellContext)
    if (!shell) throw new Error(`The ${part} was wanted outside the app`)
    return shell[part]
  }

export const useStation = hookFor('station')
export const useNavigation = hookFor('navigation')
export const useSession = hookFor('session')
export const usePreferences = hookFor('preferences')
export const useNotices = hookFor('notices')
export const useVoice = hookFor('voice')
export const useSpeakers = hookFor('speakers')
