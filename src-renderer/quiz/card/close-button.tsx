import { X } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { messages } from '../messages.ts'

const t = translator(messages)

export const CloseButton = ({ onPress }: { onPress: () => void }) => (
  <Button class="round close-card" data-quiet aria-label={t('close')} onPress={onPress}>
    <X />
  </Button>
)
