"""The baseline for a toast: python-telegram-bot, answering every tap and doing nothing else."""

import argparse
import os

from telegram.ext import Application, CallbackQueryHandler


async def answer(update, _):
    await update.callback_query.answer("Done")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--api-url", required=True)
    url = parser.parse_known_args()[0].api_url
    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"]).base_url(f"{url}/bot")
    application = builder.concurrent_updates(True).build()
    application.add_handler(CallbackQueryHandler(answer))
    application.run_polling()
