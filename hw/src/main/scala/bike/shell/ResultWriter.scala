package bike.shell

import bike.protocol.Protocol.{Banks, WordBits}
import bike.protocol.{Field, ResultHeader}
import spinal.core._
import spinal.lib._

/** Writes a result into its slot, a word a cycle: header, payload, checksum. */
class ResultWriter(config: ShellConfig) extends Component {
  val io = new Bundle {
    val report = slave(Stream(Report(config)))

    /** From the core that the report is about. */
    val payload = slave(Stream(Bits(WordBits bits)))
    val writes = Vec.fill(Banks)(master(Flow(RowWrite(config, config.rowWords))))
  }

  object Phase extends SpinalEnum {
    val idle, header, payload, checksum = newElement()
  }
  val phase = RegInit(Phase.idle)
  val ticket = io.report.ticket

  private val headerFields = Seq[(Field, Data)](
    ResultHeader.tag -> ticket.tag,
    ResultHeader.kind -> ticket.kind,
    ResultHeader.status -> ticket.status,
    ResultHeader.length -> ticket.length,
    ResultHeader.cycles -> io.report.cycles
  )
  val header = Vec.tabulate(ResultHeader.words) { word =>
    Fields.assemble(WordBits, headerFields.filter(_._1.word == word))
  }

  val address = Reg(config.wordAddress)
  val headerWord = Counter(ResultHeader.words)
  val payloadLeft = Reg(cloneOf(ticket.length))

  // Zero between results, so that no register keeps the last word.
  val word = Flow(Bits(WordBits bits))
  word.valid := False
  word.payload := 0
  when(word.valid)(address := address + 1)

  io.payload.ready := phase === Phase.payload
  io.report.ready := phase === Phase.checksum

  switch(phase) {
    is(Phase.idle) {
      address := ticket.start
      payloadLeft := ticket.length
      when(io.report.valid)(phase := Phase.header)
    }
    is(Phase.header) {
      word.push(header(headerWord))
      headerWord.increment()
      when(headerWord.willOverflow)(phase := Mux(payloadLeft === 0, Phase.checksum, Phase.payload))
    }
    is(Phase.payload) {
      word << io.payload.asFlow
      when(io.payload.valid) {
        payloadLeft := payloadLeft - 1
        when(payloadLeft === 1)(phase := Phase.checksum)
      }
    }
    is(Phase.checksum) {
      word.valid := True
      phase := Phase.idle
    }
  }

  /** A cycle later, so that choosing a core and summing its word are not in one path. */
  val summing = new Area {
    val taken = word.stage()
    val checksum = new Checksum(taken, clear = RegNext(phase === Phase.idle, True))
    val data = Mux(RegNext(phase === Phase.checksum, False), checksum.value, taken.payload)
  }

  val staged = new Area {
    val banks = RegNext(UIntToOh(RegNext(ticket.bank)).andMask(summing.taken.valid)) init (0)
    val at = Delay(address, 2)
    val data = RegNext(summing.data)
    for ((port, bank) <- io.writes.zipWithIndex) {
      port.valid := banks(bank)
      port.row := config.rowOf(at)
      port.mask := UIntToOh(config.columnOf(at))
      port.data := data #* config.rowWords
    }
  }
}
