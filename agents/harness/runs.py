"""The configuration of every `Runner.run`."""

from agents import RunConfig, set_tracing_disabled

# By default the SDK posts prompts and OPENAI_API_KEY to OpenAI, whatever the endpoint.
set_tracing_disabled(True)

RUN_CONFIG = RunConfig(tracing_disabled=True, tool_not_found_behavior="return_error_to_model")
