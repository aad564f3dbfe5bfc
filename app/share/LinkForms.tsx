import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../i18n/format';
import { useT } from '../i18n/language';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { Segmented } from '../ui/fields';
import { QR_CAPACITY, QrCode } from './QrCode';

/** Discord's limit for a message, the tightest among common messengers that we know of. */
const MESSAGE_LENGTH = 2000;

const ON_THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

function embedSnippet(link: string): string {
  const frame = document.createElement('iframe');
  const attributes = {
    src: link.replace('#', '?embed#'),
    title: 'Madi',
    width: '100%',
    height: '820',
    loading: 'lazy',
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  frame.setAttribute('style', 'border:0');
  return frame.outerHTML;
}

function Copyable({ label, text }: { label: string; text: string }): ReactNode {
  const t = useT();
  return (
    <div className="row">
      <input
        className="grow"
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.target.select()}
      />
      <CopyButton text={() => text}>{t('복사', 'Copy')}</CopyButton>
    </div>
  );
}

interface Props {
  link: string;
  copied: boolean;
  onSave?(): void;
}

/** One link as an address, a QR code, a snippet for a web page and a file. */
export function LinkForms({ link, copied, onSave }: Props): ReactNode {
  const t = useT();
  const [form, setForm] = useState<'link' | 'qr' | 'embed'>('link');
  const length = formatCount(link.length);
  const fitsCode = link.length <= QR_CAPACITY;

  return (
    <>
      <Segmented
        label={t('공유 방법', 'How to share')}
        value={form}
        onChange={setForm}
        options={[
          { value: 'link', label: t('링크', 'Link') },
          { value: 'qr', label: t('QR 코드', 'QR code') },
          { value: 'embed', label: t('웹 페이지에 넣기', 'Embed') },
        ]}
      />
      {form === 'link' && (
        <>
          <Copyable label={t('링크', 'Link')} text={link} />
          <p role="status">
            {copied
              ? t('링크를 복사했습니다.', 'The link is copied.')
              : t('위의 링크를 복사하세요.', 'Copy the link above.')}
          </p>
          {link.length > MESSAGE_LENGTH && (
            <p className="notice">
              {t(
                `링크가 ${length}자라서 메신저에서 잘릴 수 있습니다. 파일로 저장해 보내세요.`,
                `At ${length} characters, the link is longer than some messengers allow. Save the file and send that.`,
              )}
            </p>
          )}
        </>
      )}
      {form === 'qr' && fitsCode && <QrCode text={link} />}
      {form === 'qr' && !fitsCode && (
        <p className="notice">
          {t(
            `링크가 ${length}자라서 QR 코드(최대 2,953자)에 들어가지 않습니다. 파일로 저장해 나눠 주세요.`,
            `At ${length} characters, the link is too long for a QR code, which holds 2,953. Save the file and hand that out.`,
          )}
        </p>
      )}
      {form === 'embed' && (
        <>
          <Copyable label={t('HTML 코드', 'HTML snippet')} text={embedSnippet(link)} />
          <p className="muted">
            {t(
              '블로그나 강의 페이지의 HTML에 붙여 넣으세요. 읽는 사람이 직접 만져 볼 수 있고, 그 사람의 작업은 건드리지 않습니다.',
              'Paste it into the HTML of a blog or a course page. Readers can use it, and their own work is left alone.',
            )}
          </p>
        </>
      )}
      {onSave && (
        <div className="row wrap">
          <Button icon={Download} onClick={onSave}>
            {t('파일로 저장', 'Save as a file')}
          </Button>
          <small className="muted">
            {t('‘저장된 작업’에서 다시 엽니다.', 'It opens from Saved work.')}
          </small>
        </div>
      )}
      {ON_THIS_COMPUTER && (
        <small className="muted">
          {t(
            '이 링크는 이 컴퓨터를 가리킵니다. 다른 사람에게는 파일을 보내거나, 이 명령이 알려 주는 주소에서 공유하세요: ',
            'This link points at this computer. For other people, send the file, or share from the address that this prints: ',
          )}
          <code className="share-command">madi --host</code>
        </small>
      )}
    </>
  );
}
