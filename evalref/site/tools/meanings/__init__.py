"""The Hindi meanings of terms and command words, on a tap."""
