import {
  useEffect,
  useEffectEvent,
  useId,
  useState,
  type ReactNode,
  type SubmitEvent,
} from 'react';
import { useNavigate, useOptions } from './provider';
import { signIn, useSession } from './session';
import './widgets.css';

interface EntryProps {
  routing?: 'path' | 'hash';
  signInUrl?: string;
  signUpUrl?: string;
  forceRedirectUrl?: string;
  fallbackRedirectUrl?: string;
}

function Card({ title, level, children }: { title: string; level: 1 | 2; children: ReactNode }) {
  const Heading = `h${level}` as const;
  return (
    <div className="stand-in">
      <Heading>{title}</Heading>
      {children}
      <p className="stand-in-notice">
        Local stand-in for Clerk: any address works, with no password. The demo&apos;s owner is{' '}
        <b>owner@example.com</b>.
      </p>
    </div>
  );
}

function Field({ label, ...input }: { label: string } & React.ComponentProps<'input'>) {
  const id = useId();
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <input id={id} {...input} />
    </div>
  );
}

function Entry({ isNew, routing, ...props }: EntryProps & { isNew: boolean }) {
  const options = useOptions();
  const navigate = useNavigate();
  const signedIn = useSession() !== null;
  const [error, setError] = useState('');
  const [wanted] = useState(() => new URLSearchParams(location.search).get('redirect_url'));
  const fallback = isNew ? options.signUpFallbackRedirectUrl : options.signInFallbackRedirectUrl;
  const next = props.forceRedirectUrl ?? wanted ?? props.fallbackRedirectUrl ?? fallback ?? '/';
  const other = isNew
    ? (props.signInUrl ?? options.signInUrl ?? '/sign-in')
    : (props.signUpUrl ?? options.signUpUrl ?? '/sign-up');
  const back = props.forceRedirectUrl ?? wanted;
  const otherUrl = back ? `${other.split('?')[0]}?redirect_url=${encodeURIComponent(back)}` : other;

  // Clerk sends someone who is already signed in straight on.
  const skipIfSignedIn = useEffectEvent(() => signedIn && routing === 'path' && navigate(next));
  useEffect(() => void skipIfSignedIn(), []);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    // In a dialog, React would also hand the event to the form of the page beneath.
    event.stopPropagation();
    const fields = new FormData(event.currentTarget);
    try {
      await signIn(String(fields.get('email')), fields.get('name')?.toString());
      navigate(next);
    } catch (failure) {
      setError(failure instanceof TypeError ? 'No connection.' : (failure as Error).message);
    }
  }

  return (
    <Card title={isNew ? 'Sign up' : 'Sign in'} level={routing === 'path' ? 1 : 2}>
      <form onSubmit={submit}>
        {isNew && <Field label="Full name" name="name" autoComplete="name" />}
        <Field label="Email address" name="email" type="email" autoComplete="email" required />
        {error && <p role="alert">{error}</p>}
        <button type="submit">Continue</button>
      </form>
      <p>
        {isNew ? 'Already have an account? ' : 'No account yet? '}
        <a
          href={otherUrl}
          onClick={(event) => {
            event.preventDefault();
            navigate(otherUrl);
          }}
        >
          {isNew ? 'Sign in' : 'Sign up'}
        </a>
      </p>
    </Card>
  );
}

export function SignIn(props: EntryProps): ReactNode {
  return <Entry {...props} isNew={false} />;
}

export function SignUp(props: EntryProps): ReactNode {
  return <Entry {...props} isNew />;
}

export function UserProfile(): ReactNode {
  const session = useSession();
  return (
    <Card title="Profile details" level={2}>
      <dl>
        {session?.name && (
          <>
            <dt>Full name</dt>
            <dd>{session.name}</dd>
          </>
        )}
        <dt>Email address</dt>
        <dd>{session?.email}</dd>
      </dl>
    </Card>
  );
}
