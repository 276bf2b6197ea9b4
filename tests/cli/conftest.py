from tests.cli.model_site import any_vosk_loads, site  # noqa: F401
