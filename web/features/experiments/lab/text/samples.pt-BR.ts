// Made-up texts for the task `text`. A record is a room, a ward, an age and a blood group, and
// with its line end fills the default training length.
export default {
  prose: `A padeira morava no fim da estrada, numa casa de porta azul. Toda manhã ela acordava antes do sol e acendia o forno. Misturava a farinha com a água, e a água com o sal, e depois esperava. O pão não gosta de pressa, dizia ela ao menino que varria o chão.
O menino não gostava de esperar. Queria ver o rio, e a cidade do outro lado do rio, e o mar do outro lado da cidade. Quando o pão estava no forno, ele se sentava perto da porta e olhava a estrada. Uma carroça passava de manhã, e a mesma carroça voltava de tarde.
Um dia a carroça parou na porta azul. O homem da carroça disse que a ponte estava quebrada e que não havia pão na cidade. A padeira olhou para o menino, e o menino olhou para a estrada. Então ela encheu três cestos de pão e mandou que ele fosse de barco.
O rio era largo e o barco era pequeno. O menino pôs os cestos no meio e se sentou na ponta. Remou e descansou, e depois remou de novo. Quando chegou ao outro lado, o povo da cidade esperava perto da água. Pegaram o pão e perguntaram o nome da padeira. Ele disse o nome dela e falou da porta azul.
De tarde ele subiu até o alto do morro, e do alto do morro viu o mar. Era mais largo que o rio e não parecia ter outro lado. Ficou olhando por muito tempo. Depois desceu para o barco, porque alguém tinha de varrer o chão de manhã.
A padeira esperava na porta quando ele chegou em casa. Perguntou o que ele tinha visto, e ele falou da cidade, do morro e do mar. Ela deu a ele o último pão. Na manhã seguinte ele acordou antes do sol e acendeu o forno sozinho. Misturou a farinha com a água, e a água com o sal, e depois esperou.`,
  code: `def total(valores):
    saida = 0
    for valor in valores:
        saida = saida + valor
    return saida

def produto(valores):
    saida = 1
    for valor in valores:
        saida = saida * valor
    return saida

def contar(valores):
    saida = 0
    for valor in valores:
        saida = saida + 1
    return saida

def maior(valores):
    saida = 0
    for valor in valores:
        if valor > saida:
            saida = valor
    return saida

def quadrados(valores):
    saida = []
    for valor in valores:
        saida.append(valor * valor)
    return saida

def pares(valores):
    saida = []
    for valor in valores:
        if valor % 2 == 0:
            saida.append(valor)
    return saida

def dobros(valores):
    saida = []
    for valor in valores:
        saida.append(valor * 2)
    return saida

def negativos(valores):
    saida = 0
    for valor in valores:
        if valor < 0:
            saida = saida + 1
    return saida

def inverter(valores):
    saida = []
    for valor in valores:
        saida = [valor] + saida
    return saida

def unicos(valores):
    saida = []
    for valor in valores:
        if valor not in saida:
            saida.append(valor)
    return saida

def energia(valores):
    saida = 0
    for valor in valores:
        saida = saida + valor * valor
    return saida

def positivos(valores):
    saida = []
    for valor in valores:
        if valor > 0:
            saida.append(valor)
    return saida

def zeros(valores):
    saida = 0
    for valor in valores:
        if valor == 0:
            saida = saida + 1
    return saida

def sucessores(valores):
    saida = []
    for valor in valores:
        saida.append(valor + 1)
    return saida
`,
  records:
    `1237 BOCA 26 B+|2607 RINS 78 O-|3907 PELE 30 B+|4955 RINS 73 O+|1812 RINS 52 O+|2705 OLHO 58 A+
3126 BOCA 19 B+|4532 OLHO 85 A-|1607 BOCA 47 B+|2793 PELE 76 B+|3526 BOCA 30 A-|4223 OSSO 82 B+
1410 OSSO 81 O-|2703 OLHO 79 A-|3524 PELE 64 O-|4188 RINS 83 A+|1633 RINS 65 B+|2580 OLHO 57 O-
3762 PELE 39 O+|4112 PELE 87 O+|1514 BOCA 62 O-|2570 OSSO 88 O+|3492 BOCA 34 O+|4536 OLHO 79 B+
1616 RINS 80 B-|2454 OLHO 86 O-|3569 BOCA 21 A+|4663 BOCA 41 A-|1133 OLHO 28 A-|2114 OSSO 49 B+
3916 BOCA 41 B-|4171 PELE 38 B+|1772 OSSO 55 B-|2608 RINS 32 A-|3495 OSSO 71 A-|4211 OSSO 83 A-
1936 OLHO 46 A-|2249 OLHO 38 B-|3657 PELE 84 B+|4636 OLHO 68 O-|1775 RINS 25 O-|2228 PELE 24 B+
3979 OLHO 57 B+|4526 BOCA 50 A+|1674 OLHO 45 O-|2275 BOCA 83 A-|3305 OSSO 30 A-|4705 PELE 81 A-
1403 BOCA 81 A-|2726 RINS 54 A+|3305 OSSO 35 B-|4318 OSSO 30 B-|1957 BOCA 80 O+|2166 OLHO 28 A+
3270 BOCA 45 B-|4714 BOCA 50 B-|1448 OLHO 55 A-|2238 BOCA 88 A-|3140 RINS 27 B+|4948 PELE 61 A-
1178 BOCA 88 A+|2373 OSSO 55 O+|3568 OSSO 31 A-|4112 BOCA 19 A-|1217 OLHO 42 A-|2265 OLHO 75 A+
3262 OLHO 73 B-|4663 OSSO 79 B+|1312 OSSO 23 A+|2905 OSSO 58 B-|3420 RINS 26 A-|4715 RINS 32 B+
1903 BOCA 87 O-|2777 OSSO 51 A+|3414 PELE 49 B+|4939 OSSO 29 B+|1767 BOCA 61 A-|2414 OLHO 59 A-
3911 BOCA 56 A-|4203 BOCA 29 A+|1120 PELE 69 A-|2664 OLHO 27 A+|3397 OSSO 81 B+|4203 BOCA 59 A+
1283 PELE 36 B-|2209 BOCA 55 A+|3245 BOCA 22 B+|4282 OSSO 73 O+|1149 PELE 50 A-|2927 RINS 88 B-
3971 BOCA 76 A-|4956 OSSO 39 B-|1124 RINS 20 A-|2693 PELE 34 A-|3948 OSSO 68 O-|4276 BOCA 29 A-
1107 PELE 85 B-|2802 PELE 48 B-|3803 RINS 46 O-|4445 BOCA 53 O+|1149 OLHO 83 O-|2263 BOCA 44 B-
3809 OSSO 88 B+|4818 RINS 28 A-|1280 PELE 50 B+|2683 OLHO 81 O-|3834 OSSO 67 O+|4657 OLHO 85 A-
1743 OLHO 52 O+|2242 BOCA 28 B+|3971 RINS 73 B+|4433 RINS 34 O-|1317 OLHO 73 O-|2220 OSSO 53 A-
3867 BOCA 18 A-|4692 OLHO 21 O+|1955 OSSO 44 A-|2251 BOCA 43 B-|3699 OSSO 75 A-|4602 RINS 33 A-
1309 OSSO 31 A+|2682 OLHO 87 B+|3176 BOCA 65 O-|4547 BOCA 63 O-|1100 OLHO 74 O-|2458 OSSO 87 B-
3901 BOCA 81 A-|4491 PELE 89 A-|1750 BOCA 83 A-|2715 BOCA 70 O-|3819 PELE 75 O+|4468 BOCA 18 O-
1693 RINS 69 B+|2604 PELE 55 O+|3516 PELE 68 B+|4885 OLHO 19 B-|1917 RINS 87 B+|2573 OSSO 80 A-
3622 OLHO 52 O+|4862 BOCA 72 A-|1168 RINS 20 A+|2807 OLHO 69 O-|3719 OSSO 44 O+|4342 OSSO 52 A+
1815 BOCA 65 B+|2272 OSSO 89 B-|3724 PELE 68 O-|4276 RINS 51 O-|1833 PELE 51 O+|2964 OLHO 69 B-`.replaceAll(
      "|",
      "\n",
    ),
};
