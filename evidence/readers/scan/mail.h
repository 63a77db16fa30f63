/* Mail as it is saved or archived, with its text still encoded for the journey. */
#ifndef EVIDENCE_READERS_SCAN_MAIL_H
#define EVIDENCE_READERS_SCAN_MAIL_H

#include "base/text.h"

/* Replaces a mail or mailbox that has quoted-printable or base64 parts by its text and attachments. A
 * quoted-printable body that was copied without its headers is decoded too. Anything else is left as it is.
 */
void mail_decode(Text *content);

#endif
