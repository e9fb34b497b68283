# The game that comes with Retake.
version: 1
name: Retake
levels:
  - 01-first-echo.yaml
  - 02-leg-up.yaml
  - 03-borrowed-time.yaml
  - 04-counterweight.yaml
  - 05-dead-weight.yaml
  - 06-two-keys.yaml
  - 07-contrary.yaml
  - 08-ferryman.yaml
  - 09-do-not-disturb.yaml
  - 10-night-shift.yaml
  - 11-second-take.yaml
  - 12-curtain-call.yaml
  - 13-finders-keepers.yaml
  - 14-second-thoughts.yaml
  - 15-special-delivery.yaml
  - 16-upstairs-downstairs.yaml
