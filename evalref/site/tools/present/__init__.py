"""The projector: a paper's questions, or a lesson's pictures, one to a screen."""
