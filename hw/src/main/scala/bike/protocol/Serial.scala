package bike.protocol

/** A request or a reply on the serial link. */
object Frame extends Layout(Protocol.WordBits) {
  val data = field("data", 0, 64, "What to write, what was read, or else zero.")
  val address = field("address", 0, 22, "A register's offset, or a word's address.", word = 1)
  val operation = field("operation", 22, 2, "What to do.", word = 1)
  val sequence = field("sequence", 24, 7, "Any value. The reply repeats it.", word = 1)
  val reply = field("reply", 31, 1, "0 from the host and 1 from the board.", word = 1)
  val check = field("check", 32, 32, "CRC-32/ISO-HDLC of the bytes before it.", word = 1)
}

sealed abstract class Operation(val code: Int, val doc: String) extends Code

object Operation {
  case object ReadRegister extends Operation(0, "Reads a register into the low half of the data.")
  case object WriteRegister extends Operation(1, "Writes the low half of the data to a register.")
  case object ReadMemory extends Operation(2, "Reads one aligned word of memory.")
  case object WriteMemory extends Operation(3, "Writes one aligned word of memory.")

  val all: Seq[Operation] = Seq(ReadRegister, WriteRegister, ReadMemory, WriteMemory)
}
