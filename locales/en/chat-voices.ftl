### The bot's messages about voice messages to and from a child at home, who is $name.
### $relative is an adult. Neither has a known gender. A toast has at most 200 letters.

## The parent's page in /family

voices = 🎤 Voice messages with { $name }
    .button = ⚙️ Voice messages with { $name }
voices-choose = Switch on either direction, and tick the adults who may speak with { $name }. Someone who is missing appears here after sending /family.
voices-private = Everyone in this chat can play what { $name } sends, and it stays here until somebody deletes it.
voices-hears = { $name } hears their messages
voices-answers = { $name } may send messages
voices-parent-only = That is for the parent who linked this child. They can also do it on Rollalong's page for grown-ups.
# The parent has switched it on at home. $names is one adult or several.
voices-open = 🎤 { $names }: you can now send { $name } a voice message. It is played at home, in your own voice.

## Recording. Telegram opens a reply to each of these.

voice-message-ask = 🎤 { $relative }: reply to this with a voice note for { $name }, of up to { $seconds } seconds. Hold the microphone button while you speak.
    .button = 🎤 Say something to { $name }
voice-cheer-ask = 🎉 { $relative }: reply to this with a voice note of up to { $seconds } seconds, such as “Well done, darling!” It is played whenever { $name } finishes something.
    .button = 🎉 Record a cheer for { $name }
voice-too-long = { $relative }: that was longer than { $seconds } seconds, so { $name } will not hear it. Reply to this with a shorter one.
voice-silent = { $relative }: I hear nothing in that note, so { $name } would not either. Reply to this with a new one.
voice-lost = { $relative }: I could not get that note's sound, so { $name } will not hear it. Reply to this with a new one.
voice-wrong-kind = { $relative }: only a voice note reaches { $name }. Reply to this, and hold the microphone button while you speak. If it shows a camera, tap it once first.
toast-voice-asked = I have just asked you for a voice note. Reply to that message.

## Why a note is not taken

voice-off = Voice messages to { $name } are switched off. A parent can switch them on in /family.
voice-not-named = Only the adults whom a parent has ticked can speak to { $name }. Ask them to tick you in /family.
voice-too-many = { $name } has { $most } of your recordings still to hear. You can send another after that.
voice-no-child = That child no longer plays with this chat from home, so I cannot pass this on.
refused-not-at-home = That child no longer plays with this chat from home.

## The reply to a note. It is edited as things change.

voice-message-waiting = 📬 Your message is waiting for { $name }. I will say here when it has been heard.
voice-message-heard = ✅ { $name } has heard your message.
voice-message-dropped = 🗑 This message was deleted before { $name } heard it.
# The child or the relative has gone, so it names nobody.
voice-void = 🗑 This recording was deleted before it was heard.
voice-cheer-waiting = 🎉 I will play your cheer whenever { $name } finishes something. A new one replaces it.
voice-cheer-heard = ✅ { $name } has finished something, and heard your cheer.
voice-cheer-dropped = 🗑 This cheer was replaced or deleted before { $name } heard it.

## The child's own voice note

voice-answer = 🎤 From { $name }, for { $relative }
voice-forbidden = { $name } has recorded a message, but this chat does not allow me to send voice notes. If an admin allows them within a week, it will come.
