"""Away from the phone: printing, leading a room, and making a sheet."""
