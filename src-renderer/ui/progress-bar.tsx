import './progress-bar.css'

/** Without a count of what is `done`, it only shows that something is happening. */
export const ProgressBar = ({ label, done, all }: { label: string; done?: number; all?: number }) => (
  <div
    class="progress-bar"
    role="progressbar"
    aria-label={label}
    aria-valuenow={done}
    aria-valuemax={all}
    style={{ '--done': (done ?? 0) / (all ?? 1) }}
  />
)
