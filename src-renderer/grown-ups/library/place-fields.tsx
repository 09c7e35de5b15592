// What a station is called in a library's report.
import { translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { Opener } from '../area/fields.tsx'
import { askText } from '../area/ask-text.tsx'
import { Lockable } from '../area/lockable.tsx'
import { monthMessages } from '../reports/messages.ts'

const t = translator(monthMessages)

export function PlaceFields({ area }: { area: AreaState }) {
  const { overview } = area.services
  const rename = (key: 'branch' | 'stationName') =>
    askText(area, {
      title: t(key),
      text: overview.peek().settings[key] ?? '',
      mayBeEmpty: true,
      onDone: (name) =>
        area.change(() =>
          area.call('changeSettings', { ...overview.peek().settings, [key]: name || undefined }),
        ),
    })
  return (
    <>
      {(['branch', 'stationName'] as const).map((key) => (
        <Lockable key={key} area={area} by={key}>
          <Opener
            title={t(key)}
            value={overview.value.settings[key] ?? t('notNamed')}
            onPress={() => rename(key)}
          />
        </Lockable>
      ))}
    </>
  )
}
