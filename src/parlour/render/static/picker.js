// A setting's own control in the lobby.
