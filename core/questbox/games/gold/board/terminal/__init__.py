"""The board in Rich text: dragons as cards, a party, the talk, and what lies behind each screen."""
